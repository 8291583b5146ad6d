@import dev.reflag.application.exposure.Summary
@import dev.reflag.application.exposure.Doubts
@import dev.reflag.web.pages.exposure.OverviewPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param Frame frame
@param OverviewPage page
!{List<Summary.Reach> reaches = page.summary().advisories();}
!{List<Doubts.Standing> inDoubt = page.inDoubt(); int shown = 8; int doubtsShown = 3;}
@template.site.layout(frame = frame, section = "Overview", title = "Overview", content = @`
  <h1 class="unseen">Overview</h1>
  @template.site.headline(headline = page.headline(), action = @`
    @if(!reaches.isEmpty())
      <a class="button" href="${Link.to("/exposures").with("state", page.summary().currentProjects() > 0 ? "current" : null)}">See the exposures</a>
    @endif
  `)
  @template.exposure.caveats(caveats = page.caveats(), exposures = Link.to("/exposures"), open = page.summary().currentProjects() == 0)
  @template.exposure.faults(page.health())
  @template.site.tiles(page.tiles())
  <div class="with-aside">
    <div class="stack">
      <section class="card">
        <header>
          <h2>Advisories that reach your projects</h2>
          @if(reaches.size() > shown)<a href="/advisories">All ${Words.number(reaches.size())}</a>@endif
        </header>
        @if(reaches.isEmpty())
          <div class="empty">
            <p>${page.caveats().excepted() > 0 ? "Every match has an exception." : "No loaded advisory flags anything."} If a vendor has published a list of bad packages, you need not wait for one.</p>
            <a class="button" href="/list">Paste a list</a>
          </div>
        @else
          @template.exposure.reach(reaches.stream().limit(shown).toList())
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
