@import dev.reflag.web.pages.incidents.Badge
@param Badge badge
<span class="badge ${badge.tone().css()}">${badge.words()}</span>
