@import dev.reflag.application.advisories.ExemptionDesk
@import dev.reflag.domain.advisory.Exemption
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import java.util.List
@param Frame frame
@param List<ExemptionDesk.Listing> exceptions
@param String backToAdvisory
<div class="scroll">
  <table class="stacked">
    <thead>
      <tr>
        <th>State</th><th>Where</th><th>What</th><th>Reason</th><th>Until (UTC)</th>
        @if(frame.admin())<th><span class="unseen">Action</span></th>@endif
      </tr>
    </thead>
    <tbody>
      @for(ExemptionDesk.Listing listing : exceptions)
        !{Exemption exception = listing.exemption();}
        !{boolean revoked = exception.ended() != null && exception.ended().isBefore(exception.expires());}
        <tr>
          <td><span class="badge ${listing.active() ? "doubt" : "plain"}">${listing.active() ? "In force" : revoked ? "Revoked" : "Expired"}</span></td>
          <td>
            @if(listing.project() != null)
              <a href="${Link.project(listing.project())}">${listing.project()}</a>
            @elseif(listing.inherited())
              ${listing.group()}<small>inherited: only an admin of that group can revoke it</small>
            @else
              <a href="${Link.to("/projects").with("group", listing.group())}">${listing.group()}</a><small>and its subgroups</small>
            @endif
          </td>
          <td>
            @if(exception.packageId() == null)Any package@else<strong>${exception.packageId().name()}</strong> <code>${exception.version()}</code>@endif
            <small>@if(exception.advisory() == null)any advisory@else<a href="${Link.advisory(exception.advisory())}">${exception.advisory()}</a>@endif</small>
          </td>
          <td>${exception.reason()}<small>${exception.author()}, @template.site.time(exception.created())</small></td>
          <td class="muted" data-label="Until">@template.site.time(revoked ? exception.ended() : exception.expires())</td>
          @if(frame.admin())
            <td class="number">
              @if(listing.active() && !listing.inherited())
                <form method="post" action="/exceptions/revoke">
                  @template.site.csrf(frame)
                  <input type="hidden" name="advisory" value="${backToAdvisory}">
                  <button class="small" name="exception" value="${exception.id().toString()}">Revoke</button>
                </form>
              @endif
            </td>
          @endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
