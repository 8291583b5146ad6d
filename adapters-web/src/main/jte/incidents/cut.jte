@import dev.reflag.web.pages.site.Words
@param long shown
@param long total
@if(shown < total)<footer>These are the first ${Words.number(shown)} of ${Words.number(total)}. The CSV has them all.</footer>@endif
