@import dev.reflag.web.pages.site.Link
@param Link here
@param String name
@param String label
<label>${label}<input name="${name}" value="${here.get(name)}" spellcheck="false"></label>
