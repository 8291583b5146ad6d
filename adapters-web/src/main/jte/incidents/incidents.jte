@import dev.reflag.web.pages.incidents.IncidentsPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param IncidentsPage page
!{Link here = frame.here();}
@template.site.layout(frame = frame, section = "Incidents", title = "Incidents", content = @`
  <div class="heading">
    <div><h1>Incidents</h1><p>Each advisory or list that has ever reached a project, with the number of projects in each state.</p></div>
    <form class="fields" action="/incidents">@template.site.field(here, "group", "Group")<button>Filter</button></form>
  </div>
  @template.incidents.elsewhere(page.elsewhere())
  @template.exposure.caveats(page.caveats(), Link.to("/exposures").with("group", here.get("group")), page.incidents().items().isEmpty())
  <section class="card">
    @if(page.incidents().total() == 0)
      <div class="empty">
        <h2>${page.caveats().ruleOutClean() ? "No incident is known" : "There is no incident"}</h2>
        <p>${page.caveats().ruleOutClean() ? "Nothing is flagged, but not everything could be checked." : "One opens by itself when an advisory or a list meets a dependency, now or in the recorded history."}</p>
      </div>
    @else
      @template.incidents.table(page.incidents().items(), here.get("group"))
      @template.site.pager(page.paging(), Words.count(page.incidents().total(), "incident"))
    @endif
  </section>
`)
