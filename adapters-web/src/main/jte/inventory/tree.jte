@import dev.reflag.web.pages.inventory.GroupTree
@import dev.reflag.web.pages.site.Link
@param GroupTree tree
@param Link here
!{Link base = here.without("cursor", "offset", "find", "project");}
<nav class="card tree" aria-label="Groups">
  <form action="${here.path()}">
    @template.site.carry(here.without("find"))
    <input type="search" name="find" value="${here.get("find")}" placeholder="Find a group" aria-label="Find a group">
  </form>
  <ul>
    <li><a href="${base.without("group")}" aria-current="${here.hasAny("group") ? null : "true"}">All groups</a></li>
    @if(!here.hasAny("find"))
      @template.inventory.level(tree.roots(), base, false)
    @elseif(tree.matches().nodes().isEmpty())
      <li><small>No group's path holds that text.</small></li>
    @else
      @template.inventory.level(tree.matches(), base, true)
    @endif
  </ul>
</nav>
