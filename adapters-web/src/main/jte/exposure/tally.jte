@import dev.reflag.web.pages.site.Tone
@import dev.reflag.web.pages.site.Words
@param int projects
@param Tone tone
<td class="number"><span class="${projects == 0 ? "muted" : "badge " + tone.css()}">${Words.number(projects)}</span></td>
