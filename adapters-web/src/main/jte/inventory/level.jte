@import dev.reflag.web.pages.inventory.GroupTree
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param GroupTree.Level level
@param Link base
@param boolean fullPaths
@for(GroupTree.Node node : level.nodes())
  <li>
    <a href="${base.with("group", node.group().path())}" aria-current="${node.chosen() ? "true" : null}">
      <span class="${node.group().archived() ? "muted" : null}">${fullPaths ? node.group().path().toString() : node.group().path().name()}</span>
      @if(node.subgroups() > 0 && node.children().nodes().isEmpty())<small title="${Words.count(node.subgroups(), "subgroup")}">${Words.number(node.subgroups())} ›</small>@endif
    </a>
    @if(!node.children().nodes().isEmpty())<ul>@template.inventory.level(node.children(), base, false)</ul>@endif
  </li>
@endfor
@if(level.hidden() > 0)<li><small>and ${Words.number(level.hidden())} more: find them by name</small></li>@endif
