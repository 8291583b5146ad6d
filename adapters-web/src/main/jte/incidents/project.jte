@import dev.reflag.application.incidents.ProjectResponse
@import dev.reflag.domain.incident.Involvement
@import dev.reflag.web.pages.site.Link
@param ProjectResponse row
!{Involvement project = row.involvement();}
@if(project.deleted())
  ${project.project()} <span class="badge plain">Deleted</span>
@else
  <a href="${Link.project(project.project())}">${project.project()}</a>
@endif
<small>${row.owner() == null ? "No owner" : row.owner().toString()}</small>
