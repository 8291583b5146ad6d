@import dev.reflag.web.pages.exposure.ExposuresPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param ExposuresPage page
!{Link here = frame.here(); boolean filtered = here.hasAny("group", "project", "ref", "advisory", "state", "from", "to", "default_ref", "dev", "archived");}
@template.site.layout(frame = frame, section = "Exposures", title = "Exposures", content = @`
  <div class="heading">
    <div><h1>Exposures</h1><p>Where an advisory meets a dependency, now or at any time in the recorded history.</p></div>
    @template.site.exports(here.without("cursor").at("/exposures/export"))
  </div>
  @template.exposure.caveats(page.caveats(), here.without("cursor"), page.found().items().isEmpty())
  @template.exposure.faults(page.health())
  @template.exposure.filters(here)
  <section class="card">
    @if(page.found().items().isEmpty())
      <div class="empty">
        @if(page.caveats().ruleOutClean())
          <h2>Exposure is unknown</h2>
          <p>Nothing is flagged, but not everything could be checked.</p>
        @elseif(page.caveats().excepted() > 0)
          <h2>Every match has an exception</h2>
          <p>See the <a href="/exceptions">exceptions</a> for who made them, and why.</p>
        @elseif(filtered)
          <h2>No exposure matches these filters</h2>
          <p><a href="/exposures">Clear the filters</a> to see all groups, and the past as well as the present.</p>
        @else
          <h2>No exposure is recorded</h2>
          <p>No loaded advisory flags what has been uploaded or scanned. <code>reflag scan</code> reads a repository's whole past. To check a vendor's findings, <a href="/list">paste their list</a>.</p>
        @endif
      </div>
    @else
      @template.exposure.table(exposures = page.found().items())
      @template.site.pager(page.paging(), Words.count(page.found().total(), "exposure"))
    @endif
  </section>
  @if(!page.chart().points().isEmpty())@template.exposure.chart(page.chart())@endif
`)
