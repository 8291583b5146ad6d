@import dev.reflag.web.pages.site.Tone
@import dev.reflag.web.pages.site.Words
@param int projects
@param Tone tone
@param String label = null
<td class="number" data-label="${label}"><span class="${projects == 0 ? "muted" : "badge " + tone.css()}">${Words.number(projects)}</span></td>
