@import dev.reflag.application.advisories.VendorLists
@import dev.reflag.application.advisories.Catalogue
@import dev.reflag.application.exposure.ExposureReport
@import dev.reflag.domain.advisory.Advisory
@import dev.reflag.web.pages.advisories.AdvisoryPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Paging
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param AdvisoryPage page
!{Advisory advisory = page.advisory(); ExposureReport.Page exposures = page.exposures();}
!{Link all = Link.to("/exposures").with("advisory", advisory.id()).with("excepted", true);}
@template.site.layout(frame = frame, section = "Advisories", title = advisory.id(), content = @`
  <div class="heading">
    <div><h1>${advisory.id()}</h1><p>${advisory.description().summary()}</p></div>
    <div class="actions">
      @if(exposures.total() > 0)<a class="button primary" href="${Link.incident(advisory.id())}">Work on the incident</a>@endif
      @if(frame.admin() && advisory.withdrawn() == null)<a class="button" href="${Link.to("/exception").with("advisory", advisory.id())}">Make an exception…</a>@endif
    </div>
  </div>
  @if(advisory.withdrawn() != null)
    <p class="notice plain"><strong>Withdrawn</strong> at @template.site.time(advisory.withdrawn()) UTC. It flags nothing, now or in the past.</p>
  @else
    @template.exposure.doubts(page.doubts(), exposures.items().isEmpty())
    @template.site.tiles(page.tiles())
    <section class="card">
      <header><h2>Who is affected</h2>@if(exposures.total() > 0)@template.site.exports(all.at("/exposures/export"))@endif</header>
      @if(exposures.items().isEmpty())
        <div class="empty"><p>No SBOM in your groups holds an affected version, and none in the recorded history did.</p></div>
      @else
        @template.exposure.table(exposures = exposures.items(), withAdvisory = false, mayExcept = frame.admin())
        @template.site.pager(Paging.byCursor(all, exposures.next()), Words.count(exposures.total(), "exposure"))
      @endif
    </section>
  @endif
  @if(!page.exceptions().isEmpty())
    <section class="card">
      <header><h2>Exceptions</h2></header>
      @template.advisories.exceptionTable(frame, page.exceptions(), advisory.id())
    </section>
  @endif
  <div class="with-aside">
    <div class="stack">
      @if(!page.chart().points().isEmpty())@template.exposure.chart(page.chart())@endif
      @template.advisories.about(advisory)
      @if(frame.caller().isInstanceAdmin() && advisory.withdrawn() == null && VendorLists.nameOf(advisory).isPresent())
        <details class="card padded">
          <summary>Withdraw this list…</summary>
          <form class="stack" method="post" action="/list/withdraw">
            @template.site.csrf(frame)
            <input type="hidden" name="advisory" value="${advisory.id()}">
            <p>It then flags nothing in any group, and its past exposures go too. To bring it back, paste and save it again.</p>
            <div class="actions"><button name="name" value="${VendorLists.nameOf(advisory).get()}">Withdraw it for everyone</button></div>
          </form>
        </details>
      @endif
    </div>
    <section class="card">
      <header><h2>Timeline</h2><small>UTC</small></header>
      <ol class="timeline padded">
        @for(Catalogue.Event event : page.timeline())
          <li>
            <strong>${Words.label(event.step())}</strong>
            @if(event.refs() != null)<span class="muted">· ${Words.count(event.refs(), "dependency", "dependencies")} re-flagged</span>@endif
            <small>@template.site.time(event.at())</small>
          </li>
        @endfor
      </ol>
    </section>
  </div>
`)
