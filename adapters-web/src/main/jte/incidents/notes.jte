@import dev.reflag.application.incidents.ProjectResponse
@param ProjectResponse row
@if(row.notes().note() != null)<p class="note">${row.notes().note()}</p>@endif
@if(row.notes().link() != null)<p><a href="${row.notes().link()}" rel="noreferrer">${row.notes().link()}</a></p>@endif
@if(row.response() != null)
  <small><span title="${row.response().by().id()}">${row.response().by().name()}</span>, @template.site.time(row.response().at())</small>
@endif
