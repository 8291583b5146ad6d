@import dev.reflag.domain.advisory.Advisory
@import dev.reflag.web.pages.advisories.AdvisoriesPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param AdvisoriesPage page
!{Link here = frame.here();}
@template.site.layout(frame = frame, section = "Advisories", title = "Advisories", content = @`
  <div class="heading">
    <div><h1>Advisories</h1><p>Malware advisories from feeds and imports, and vendors' lists.</p></div>
    <a class="button" href="/exceptions">Exceptions</a>
  </div>
  <form class="card padded fields" action="/advisories">
    <label>Id or alias contains<input id="search" type="search" name="q" value="${here.get("q")}" spellcheck="false"></label>
    <button class="primary">Search</button>
  </form>
  @if(!page.reaching().isEmpty())
    <section class="card">
      <header><h2>Reaching your projects</h2></header>
      @template.exposure.reach(page.reaching())
    </section>
  @endif
  <section class="card">
    <header><h2>${here.hasAny("q") ? "Matching advisories" : "All advisories"}</h2></header>
    @if(page.advisories().isEmpty())
      <div class="empty">
        @if(here.hasAny("q", "offset"))
          <h3>No advisory matches</h3>
          <p>Try a part of the id. To look for a package, search the <a href="${here.without("offset").at("/dependencies")}">dependencies</a>.</p>
        @else
          <h3>No advisories are loaded</h3>
          <p>Nothing can be flagged. Start the service with <code>reflag serve --follow-osv</code>, or run <code>reflag advisories import FILE</code>.</p>
        @endif
      </div>
    @else
      <div class="scroll">
        <table class="stacked">
          <thead><tr><th>Advisory</th><th>Summary</th><th>Packages</th><th>Source</th><th>Modified (UTC)</th></tr></thead>
          <tbody>
            @for(Advisory advisory : page.advisories())
              <tr>
                <td class="tight">
                  <a href="${Link.advisory(advisory.id())}">${advisory.id()}</a>
                  @if(advisory.withdrawn() != null)<span class="badge plain">Withdrawn</span>@endif
                </td>
                <td>${advisory.description().summary()}</td>
                <td>
                  @if(!advisory.affected().isEmpty())${advisory.affected().get(0).id().name()}@endif
                  @if(advisory.affected().size() > 1)<span class="muted">and ${Words.number(advisory.affected().size() - 1)} more</span>@endif
                </td>
                <td class="brief muted">${advisory.source()}</td>
                <td class="brief muted">@if(advisory.modified() != null)@template.site.time(advisory.modified())@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @template.site.pager(page.paging(), "The most recently received come first")
    @endif
  </section>
`)
