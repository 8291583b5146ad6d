@import dev.reflag.web.pages.site.Paging
@param Paging paging
@param String summary
<footer>
  <span>${summary}</span>
  <nav class="actions" aria-label="Pages">
    @if(paging.first() != null)<a class="button small" href="${paging.first()}">First page</a>@endif
    @if(paging.next() != null)<a class="button small" rel="next" href="${paging.next()}">Next page</a>@endif
  </nav>
</footer>
