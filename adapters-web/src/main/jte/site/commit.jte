@import dev.reflag.web.pages.site.Words
@param String commit
@if(commit == null)<span class="muted">no commit</span>@else<code title="${commit}">${Words.commit(commit)}</code>@endif
