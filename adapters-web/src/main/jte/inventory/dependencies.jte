@import dev.reflag.application.index.OccurrenceIndex
@import dev.reflag.web.pages.inventory.DependenciesPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param DependenciesPage page
!{Link here = frame.here(); Link start = here.without("cursor"); boolean byProject = here.get("view").equals("projects");}
!{Link unranked = page.order() == OccurrenceIndex.Order.PROJECTS ? start.without("sort") : start;}
!{long pending = page.health().status().backlog().pending();}
@template.site.layout(frame = frame, section = "Dependencies", title = "Dependencies", content = @`
  <div class="heading">
    <div>
      <h1>Dependencies</h1>
      <p>What the latest SBOMs hold in ${here.hasAny("project") ? here.get("project") : here.hasAny("group") ? here.get("group") : "all your groups"}. For what they held before, see the <a href="/exposures">exposures</a>.</p>
    </div>
    @template.site.exports(unranked.without("view", "find").at("/dependencies/export"))
  </div>
  @template.exposure.caveats(page.caveats(), Link.to("/exposures").with("state", "current"), page.foundNothing())
  @template.exposure.faults(page.health())
  @if(pending > 0)
    <p class="notice doubt"><strong>${Words.count(pending, "change is", "changes are")} not searchable yet.</strong> Reload in a moment. The exposures already include them.</p>
  @endif
  <div class="with-tree">
    @template.inventory.tree(page.tree(), here)
    <div class="stack">
      @template.inventory.filters(here)
      <section class="card">
        <header>
          <nav class="tabs" aria-label="View">
            <a href="${start.without("view")}" aria-current="${byProject ? null : "true"}">By package</a>
            <a href="${unranked.with("view", "projects")}" aria-current="${byProject ? "true" : null}">By project</a>
          </nav>
          @if(page.results() instanceof DependenciesPage.Packages packages && packages.flagged() > 0)
            <a class="badge bad" href="${start.with("malware", true)}">${Words.number(packages.flagged())} flagged as malware ›</a>
          @endif
        </header>
        @if(page.results() instanceof DependenciesPage.NoAnswer noAnswer)
          <div class="empty">
            <h2>Search cannot answer now</h2>
            <p>${noAnswer.cause()}</p>
            <p>To see who is affected meanwhile, open the <a href="/exposures">exposures</a> or <a href="/list">paste a list</a>.</p>
          </div>
        @elseif(page.results() instanceof DependenciesPage.Packages packages && !packages.found().items().isEmpty())
          @template.inventory.packages(packages, start, page.order())
        @elseif(page.results() instanceof DependenciesPage.Uses uses && !uses.found().items().isEmpty())
          @template.inventory.uses(uses, start, page.order())
        @else
          <div class="empty">
            <h2>No dependency matches</h2>
            <p>Loosen the filters, or add a project with <code>reflag scan REPOSITORY --project GROUP/NAME</code>.</p>
            <p>To ask whether a package was ever here, <a href="/list">paste it as a list</a>.</p>
          </div>
        @endif
      </section>
    </div>
  </div>
`)
