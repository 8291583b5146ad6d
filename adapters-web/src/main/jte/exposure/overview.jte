@import dev.reflag.application.exposure.ExposureReport
@import dev.reflag.application.inventory.Holdings
@import dev.reflag.web.pages.exposure.Coverage
@import dev.reflag.web.pages.exposure.OverviewPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param Frame frame
@param OverviewPage page
!{List<ExposureReport.Reach> reaches = page.summary().advisories();}
!{Coverage coverage = page.coverage(); int shown = 8;}
@template.site.layout(frame = frame, section = "Overview", title = "Overview", content = @`
  <h1 class="unseen">Overview</h1>
  @template.site.headline(headline = page.headline(), action = @`
    @if(!reaches.isEmpty())
      <a class="button" href="${Link.to("/exposures").with("state", page.summary().currentProjects() > 0 ? "current" : null)}">See the exposures</a>
    @endif
  `)
  @template.exposure.blindSpots(page.blindSpots().all())
  @template.site.tiles(page.tiles())
  <div class="with-aside">
    <section class="card">
      <header>
        <h2>Advisories that reach your projects</h2>
        @if(reaches.size() > shown)<a href="/advisories">All ${Words.number(reaches.size())}</a>@endif
      </header>
      @if(reaches.isEmpty())
        <div class="empty">
          <p>No loaded advisory flags anything. If a vendor has published a list of bad packages, you need not wait for one.</p>
          <a class="button" href="/list">Paste a list</a>
        </div>
      @else
        @template.exposure.reach(reaches.stream().limit(shown).toList())
      @endif
    </section>
    <div class="stack">
      @template.exposure.chart(page.chart())
      <section class="card">
        <header><h2>Stale SBOMs</h2><small>No upload for ${Words.span(Coverage.STALE_AFTER)}</small></header>
        <ul class="rows">
          @for(Holdings.Representative stale : coverage.stale().stream().limit(shown).toList())
            <li class="spread">
              <a href="${Link.project(stale.project().path())}">${stale.project().path().toString()}</a>
              <span class="muted">${Words.ago(stale.snapshot().seen(), page.blindSpots().status().now())}</span>
            </li>
          @endfor
          <li class="muted">
            ${Words.number(coverage.covered() - coverage.stale().size())} of ${Words.count(coverage.covered() + coverage.uncovered(), "active project")} with a recent SBOM.
            @if(coverage.hasGaps())<a href="/projects?stale=true">See the others</a>@endif
          </li>
        </ul>
      </section>
    </div>
  </div>
`)
