@import dev.reflag.application.incidents.Incident
@import dev.reflag.application.incidents.ProjectResponse
@import dev.reflag.domain.Slice
@import dev.reflag.domain.access.Role
@import dev.reflag.domain.incident.Involvement
@import dev.reflag.domain.incident.Response
@import dev.reflag.web.http.Json
@import dev.reflag.web.pages.incidents.Badge
@import dev.reflag.web.pages.incidents.IncidentPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Paging
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param IncidentPage page
!{Incident incident = page.incident(); Slice<ProjectResponse> rows = page.details().responses();}
!{Link here = page.here(); Link first = here.without("cursor"); boolean writes = frame.caller().has(Role.WRITE);}
!{Link exposures = Link.to("/exposures").with("advisory", incident.id());}
@template.site.layout(frame = frame, section = "Incidents", title = "Incident " + incident.id(), content = @`
  <div class="heading">
    <div>
      <h1>Incident ${incident.id()} @if(incident.withdrawn())<span class="badge plain">Withdrawn</span>@endif</h1>
      <p>${incident.summary()}@for(String id : incident.advisories()) · <a href="${Link.advisory(id)}">${id}</a>@endfor</p>
    </div>
    <div class="actions">
      <a class="button" href="${exposures.with("group", here.get("group"))}">Exposures</a>
      <a class="button" id="report" href="${Link.to("/incident/report").with("id", incident.id()).with("group", here.get("group"))}">Report</a>
    </div>
  </div>
  @template.site.refusal(page.error())
  @if(here.hasAny("group", "project"))
    <p class="notice plain">This is only <strong>${here.hasAny("project") ? here.get("project") : here.get("group")}</strong>. <a href="${Link.incident(incident.id())}">Show the whole incident</a></p>
  @endif
  @template.site.headline(page.headline())
  @template.incidents.elsewhere(page.elsewhere())
  @template.exposure.caveats(caveats = page.caveats(), exposures = exposures, open = incident.projects().total() == 0)
  @if(incident.projects().total() > 0)
    <form id="respond" class="${writes ? "with-form" : null}" method="post" action="/incident">
      <section class="card">
        <header>
          <nav class="tabs" aria-label="States">
            <a href="${first.without("state")}" aria-current="${here.hasAny("state") ? null : "page"}">All ${Words.number(incident.projects().total())}</a>
            @for(Response.State state : Response.State.values())
              <a href="${first.with("state", Json.label(state))}" aria-current="${here.get("state").equals(Json.label(state)) ? "page" : null}">${Words.label(state)} ${Words.number(incident.projects().in(state))}</a>
            @endfor
          </nav>
        </header>
        @if(rows.items().isEmpty())
          <div class="empty"><p>No project is left here. <a href="${first.without("state", "assignee")}">Show them all</a></p></div>
        @else
          <div class="scroll">
            <table class="stacked">
              <thead><tr>@if(writes)<th><span class="unseen">Chosen</span></th>@endif<th>Project and owner</th><th>Exposure</th><th>Response</th><th>Note</th></tr></thead>
              <tbody>
                @for(ProjectResponse row : rows.items())
                  !{Involvement project = row.involvement(); String box = IncidentPage.box(project);}
                  <tr class="${project.current() ? "flagged" : null}">
                    @if(writes)
                      <td class="brief"><input type="checkbox" name="${box}" value="${project.exposures().stamp()}" checked="${page.entered().hasAny(box) || rows.total() == 1}" aria-label="${project.project()}"></td>
                    @endif
                    <td>@template.incidents.project(row)</td>
                    <td class="brief"><a href="${exposures.with("project", project.project())}">@template.incidents.badge(Badge.exposureOf(project))</a></td>
                    <td class="brief">@template.incidents.state(row)</td>
                    <td>@template.incidents.notes(row)</td>
                  </tr>
                @endfor
              </tbody>
            </table>
          </div>
          @template.site.pager(Paging.byCursor(here, rows.next()), Words.count(rows.total(), "project"))
        @endif
      </section>
      @if(writes && !rows.items().isEmpty())@template.incidents.form(frame, page)@endif
    </form>
    <form class="fields narrow" action="/incident">
      @template.site.carry(first.without("group", "assignee"))
      @template.site.field(here, "group", "Only in this group")
      @template.site.field(here, "assignee", "Only of this assignee")
      <button>Filter</button>
    </form>
  @endif
`)
