@import dev.reflag.web.pages.site.Link
@param Link link
<%-- Keeps the rest of the address when a form changes a part of it. --%>
@for(String name : link.without("cursor", "offset").names())
  <input type="hidden" name="${name}" value="${link.get(name)}">
@endfor
