@import dev.reflag.application.incidents.Incident
@import dev.reflag.application.incidents.IncidentReport
@import dev.reflag.domain.verdict.Doubt
@import dev.reflag.web.pages.incidents.Badge
@import dev.reflag.web.pages.incidents.ReportPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@import java.util.List
@import java.util.Map
@param Frame frame
@param ReportPage page
!{IncidentReport report = page.report(); Incident incident = report.incident(); int rows = ReportPage.ROWS;}
@template.site.layout(frame = frame, section = "Incidents", title = "Report on " + incident.id(), content = @`
  <div class="heading">
    <div>
      <h1>Report on ${incident.id()} @if(incident.withdrawn())<span class="badge plain">Withdrawn</span>@endif</h1>
      <p>${incident.summary()} · ${String.join(", ", incident.advisories())}</p>
      <p>For ${report.scope() == null ? "all groups" : report.scope()}, as of @template.site.time(report.made()). All times are in UTC.</p>
    </div>
    <div class="actions">
      <a class="button" href="${frame.here().at("/incident")}">Back to the incident</a>
      <a class="button" id="csv" href="${frame.here().at("/incident/export")}">Export CSV</a>
      <button id="print" hidden>Print</button>
    </div>
  </div>
  @template.site.tiles(page.tiles())
  <section class="card" id="timeline">
    <header><h2>Timeline</h2></header>
    <ol class="timeline padded">
      @for(IncidentReport.Event event : report.timeline().stream().limit(rows).toList())
        <li>
          ${event.what()}
          <small>@template.site.time(event.at())@if(event.by() != null), by ${event.by().name()} (${event.by().id()})@endif</small>
        </li>
      @endfor
    </ol>
    @template.incidents.cut(rows, report.timeline().size())
  </section>
  <section class="card" id="responses">
    <header><h2>Projects and their responses</h2></header>
    @if(report.projects().isEmpty())
      <div class="empty"><p>No project is known to be reached.</p></div>
    @else
      <div class="scroll">
        <table class="stacked">
          <thead><tr><th>Project and owner</th><th>Exposed</th><th>Response</th><th>Note</th><th class="number">To detect</th><th class="number">To resolve</th></tr></thead>
          <tbody>
            @for(IncidentReport.Entry entry : report.projects().stream().limit(rows).toList())
              !{IncidentReport.Times times = entry.times();}
              <tr>
                <td>@template.incidents.project(entry.response())</td>
                <td>
                  @template.incidents.badge(Badge.exposureOf(entry.response().involvement()))
                  @if(times.exposedFrom() != null)<small>from @template.site.time(times.exposedFrom())</small>@endif
                  @if(times.exposedUntil() != null)<small>until @template.site.time(times.exposedUntil())</small>@endif
                </td>
                <td>@template.incidents.state(entry.response())</td>
                <td>@template.incidents.notes(entry.response())</td>
                <td class="number tight" data-label="To detect">${ReportPage.span(times.toDetect())}</td>
                <td class="number tight" data-label="To resolve">${ReportPage.span(times.toResolve())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @template.incidents.cut(rows, report.projects().size())
    @endif
  </section>
  @if(page.found().total() > 0)
    <section class="card" id="exposures">
      <header><h2>Exposures, and the paths that brought them in</h2></header>
      @template.exposure.table(exposures = page.found().exposures(), withAdvisory = false)
      @template.incidents.cut(page.found().exposures().size(), page.found().total())
    </section>
  @endif
  <section class="card" id="unchecked">
    <header><h2>What could not be checked</h2></header>
    <ul class="rows">
      @for(Doubt doubt : page.generalDoubts())<li><strong>${Words.title(doubt.code())}:</strong> ${doubt.message()}</li>@endfor
      @if(report.excepted() > 0)<li><strong>Excepted:</strong> ${Words.count(report.excepted(), "match needs", "matches need")} no response, because of an exception.</li>@endif
      @for(Map.Entry<Doubt, List<String>> each : page.uncheckedByCause().entrySet())
        <li><strong>${Words.title(each.getKey().code())}:</strong> ${each.getKey().message()}<br><span class="muted">${Words.count(each.getValue().size(), "project")}: ${String.join(", ", each.getValue())}</span></li>
      @endfor
      <li class="muted">Reflag sees what lock files and SBOMs list. It cannot see vendored code, what install scripts download, or what was installed and never committed.</li>
    </ul>
    @template.incidents.cut(rows, report.unchecked().size())
  </section>
`)
