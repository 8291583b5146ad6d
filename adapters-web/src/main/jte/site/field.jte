@import dev.reflag.web.pages.site.Link
@param Link here
@param String name
@param String label
@param String hint = null
<label>${label}<input name="${name}" value="${here.get(name)}" placeholder="${hint}" spellcheck="false"></label>
