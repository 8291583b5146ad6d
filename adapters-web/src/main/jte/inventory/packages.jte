@import dev.reflag.application.index.Filters
@import dev.reflag.application.index.OccurrenceIndex
@import dev.reflag.web.pages.inventory.DependenciesPage
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Paging
@import dev.reflag.web.pages.site.Words
@param DependenciesPage.Packages packages
@param Link start
@param OccurrenceIndex.Order order
!{boolean byProjects = order == OccurrenceIndex.Order.PROJECTS;}
<div class="scroll">
  <table class="stacked">
    <thead>
      <tr>
        @template.inventory.nameHeading(start, order)
        <th>Version</th><th>Flagged by</th><th>Ecosystem</th>
        <th class="number" aria-sort="${byProjects ? "descending" : null}"><a href="${start.with("sort", "projects")}">Projects</a></th>
        <th class="number">Dependencies</th>
      </tr>
    </thead>
    <tbody>
      @for(OccurrenceIndex.PackageRow row : packages.found().items())
        !{Link uses = start.without("q", "sort").with("view", "projects")
            .with("ecosystem", row.ecosystem()).with("name", row.name()).with("version", row.version().isEmpty() ? Filters.NO_VERSION : row.version());}
        <tr class="${row.advisories().isEmpty() ? null : "flagged"}">
          <td class="brief"><a href="${uses}">${row.name()}</a></td>
          <td class="brief">@if(row.version().isEmpty())<span class="muted">none given</span>@else<code>${row.version()}</code>@endif</td>
          <td class="flags">@template.inventory.flags(row.advisories())</td>
          <td class="brief muted">${row.ecosystem()}</td>
          <td class="number" data-label="Projects">${Words.number(row.projects())}</td>
          <td class="number muted" data-label="Dependencies">${Words.number(row.refs())}</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
@template.site.pager(paging = packages.paging(), summary = Words.count(packages.found().total(), "dependency", "dependencies")
    + (byProjects && packages.found().items().size() == Paging.ROWS ? ". These are the most used; sort by package to page through all." : ""))
