@import dev.reflag.web.pages.site.Words
@import java.time.Instant
@param Instant at
<time datetime="${at.toString()}">${Words.time(at)}</time>