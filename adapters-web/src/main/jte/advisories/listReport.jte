@import dev.reflag.application.work.Result
@import dev.reflag.web.pages.advisories.ListPage
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param ListPage page
@param Result.Listed report
@for(String warning : report.warnings())<p class="notice doubt"><strong>Note:</strong> ${warning}</p>@endfor
@if(!report.matches().isEmpty())
  <section class="card" id="hits">
    <header><h2>Hits</h2></header>
    @template.exposure.table(exposures = report.matches(), withAdvisory = false)
    @if(report.matchesTotal() > report.matches().size())
      <footer>The first ${Words.number(report.matches().size())}. Once the list is saved, its page has them all.</footer>
    @endif
  </section>
@endif
@if(!report.nearMisses().isEmpty())
  <section class="card" id="near-misses">
    <header><h2>${Words.count(report.nearMissesTotal(), "near miss", "near misses")}</h2><small>The package is here at another version: an update could bring the bad one</small></header>
    <div class="scroll tall" tabindex="0">
      <table class="stacked">
        <thead><tr><th>Project</th><th>Ref and source</th><th>Package</th></tr></thead>
        <tbody>
          @for(Result.Listed.NearMiss miss : report.nearMisses())
            <tr>
              <td><a href="${Link.project(miss.project()).with("ref", miss.ref())}">${miss.project()}</a></td>
              <td class="muted">${miss.ref()} · ${miss.source()}</td>
              <td><strong>${miss.name()}</strong> <code>${miss.version()}</code> <span class="muted">${miss.ecosystem()}</span></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @if(report.nearMissesTotal() > report.nearMisses().size())<footer>The first ${Words.number(report.nearMisses().size())}</footer>@endif
  </section>
@endif
@if(!report.rejected().isEmpty())
  <section class="card" id="rejected">
    <header><h2>Rejected rows</h2><small>These were not checked</small></header>
    @template.advisories.lines(page, report.rejected())
  </section>
@endif
@template.advisories.listRead(report)
@if(!report.skipped().isEmpty())
  <section class="card">
    <header><h2>Skipped lines</h2><small>Titles, headers, comments, and indicators that are no packages</small></header>
    @template.advisories.lines(page, report.skipped())
  </section>
@endif
