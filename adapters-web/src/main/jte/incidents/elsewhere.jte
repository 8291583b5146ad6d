@import dev.reflag.web.pages.incidents.Elsewhere
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param List<Elsewhere> others
@for(Elsewhere other : others)
  <p class="notice doubt">
    <strong>${Words.count(other.incidents(), "incident needs", "incidents need")} work</strong> under your other role,
    <a href="${other.link()}">${other.grant().words()}</a>.
  </p>
@endfor
