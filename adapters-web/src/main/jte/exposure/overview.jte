@import dev.reflag.application.exposure.Doubts
@import dev.reflag.application.incidents.Incident
@import dev.reflag.web.pages.exposure.OverviewPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param Frame frame
@param OverviewPage page
!{List<Incident> pressing = page.pressing(); int all = page.incidents().incidents().size();}
!{List<Doubts.Standing> inDoubt = page.inDoubt(); int shown = 8; int doubtsShown = 3;}
@template.site.layout(frame = frame, section = "Overview", title = "Overview", content = @`
  <h1 class="unseen">Overview</h1>
  @template.site.headline(headline = page.headline(), action = @`
    @if(!pressing.isEmpty())
      <div class="actions">
        <a class="button" href="${Link.to("/exposures").with("state", page.summary().currentProjects() > 0 ? "current" : null)}">See the exposures</a>
        <a class="button primary" href="${Link.incident(pressing.get(0).id())}">Work on ${pressing.size() == 1 ? "the incident" : "the first incident"}</a>
      </div>
    @endif
  `)
  @template.incidents.elsewhere(page.elsewhere())
  @template.exposure.caveats(caveats = page.caveats(), exposures = Link.to("/exposures"), open = page.summary().currentProjects() == 0)
  @template.exposure.faults(page.health())
  @template.site.tiles(page.tiles())
  <div class="with-aside">
    <div class="stack">
      <section class="card">
        <header>
          <h2>Open incidents</h2>
          @if(all > Math.min(shown, pressing.size()))<a href="/incidents">All ${Words.count(all, "incident")}</a>@endif
        </header>
        @if(pressing.isEmpty())
          <div class="empty">
            <p>${all > 0 ? "Every incident is closed." : page.caveats().excepted() > 0 ? "Every match has an exception." : "No loaded advisory flags anything."} If a vendor has published a list of bad packages, you need not wait for one.</p>
            <a class="button" href="/list">Paste a list</a>
          </div>
        @else
          @template.incidents.table(pressing.stream().limit(shown).toList())
        @endif
      </section>
      <section class="card">
        <header><h2>Coverage</h2></header>
        <ul class="rows">
          @for(Doubts.Standing standing : inDoubt.stream().limit(doubtsShown).toList())
            <li class="spread">
              <a href="${Link.project(standing.project().path())}">${standing.project().path().toString()}</a>
              <span class="badge doubt">${Words.title(standing.doubts().get(0).code())}</span>
            </li>
          @endfor
          <li class="muted">
            ${Words.number(page.active().size() - inDoubt.size())} of ${Words.count(page.active().size(), "active project")} with recent SBOMs that could be checked.
            @if(!inDoubt.isEmpty())<a href="/projects?stale=true">See the others</a>@endif
          </li>
          @if(page.repositories().total() > 0)
            <li class="muted">
              Repositories of connected forges: ${Words.number(page.repositories().read())} read,
              ${Words.number(page.repositories().noLockFile())} without a lock file,
              ${Words.number(page.repositories().unreadable())} unreadable, ${Words.number(page.repositories().waiting())} waiting.
              @if(frame.caller().isInstanceAdmin())<a href="/forges">See the forges</a>@endif
            </li>
          @endif
        </ul>
      </section>
    </div>
    @template.exposure.chart(page.chart())
  </div>
`)
