@import dev.reflag.application.incidents.ProjectResponse
@import dev.reflag.web.pages.incidents.Badge
@param ProjectResponse row
@template.incidents.badge(Badge.of(row.involvement().state()))
@if(row.involvement().reopened())<small>Reopened; it was ${row.response().state().words()}</small>@endif
@if(row.notes().assignee() != null)<small>Assigned to ${row.notes().assignee()}</small>@endif
