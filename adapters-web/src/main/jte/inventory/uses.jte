@import dev.reflag.domain.sbom.Provenance
@import dev.reflag.application.index.OccurrenceIndex
@import dev.reflag.application.search.DependencySearch
@import dev.reflag.web.pages.inventory.DependenciesPage
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param DependenciesPage.Uses uses
@param Link start
@param OccurrenceIndex.Order order
<div class="scroll">
  <table class="stacked">
    <thead><tr>@template.inventory.nameHeading(start, order)<th>Project</th><th>Licence</th><th>Flagged by</th></tr></thead>
    <tbody>
      @for(DependencySearch.Item item : uses.found().items())
        <tr class="${item.malware() ? "flagged" : null}">
          <td>
            <strong>${item.name()}</strong> <code>${item.version()}</code> <span class="muted">${item.ecosystem()}</span>
            @if(Boolean.TRUE.equals(item.dev()))<span class="badge plain">Dev</span>@endif
            @if(item.origin() != null && item.origin() != Provenance.Origin.REGISTRY)<span class="badge plain">From ${item.origin() == Provenance.Origin.GIT ? "git" : "a URL"}</span>@endif
            @if(item.registry() != null)<small>from ${item.registry()}</small>@endif
            @template.exposure.through(item.path())
          </td>
          <td>
            <a href="${Link.project(item.project()).with("ref", item.ref())}">${item.project()}</a>
            @if(item.archived())<span class="badge plain">Archived</span>@endif
            <small>${item.ref()} · ${item.source()}</small>
          </td>
          <td class="muted">${String.join(", ", item.licenses())}</td>
          <td class="flags">@template.inventory.flags(item.advisories())</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
@template.site.pager(uses.paging(), Words.count(uses.found().total(), "dependency", "dependencies"))
