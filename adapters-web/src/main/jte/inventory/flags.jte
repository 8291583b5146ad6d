@import dev.reflag.web.pages.site.Link
@import java.util.List
@param List<String> advisories
@if(!advisories.isEmpty())
  <span class="badge bad">Malware</span>
  @for(String id : advisories) <a class="tight" href="${Link.advisory(id)}">${id}</a>@endfor
@endif
