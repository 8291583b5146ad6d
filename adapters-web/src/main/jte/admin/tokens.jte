@import dev.reflag.application.access.TokenOffice
@import dev.reflag.web.pages.admin.TokensPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param TokensPage page
!{Link entered = page.form().entered();}
@template.admin.frame(frame = frame, title = "Tokens", about = "For pipelines, scripts and the command line.", form = page.form(), content = @`
  @if(!page.tokens().isEmpty())
    <section class="card scroll">
      <table class="stacked">
        <thead><tr><th>Name</th><th>Role</th><th>Made (UTC)</th><th>Last used (UTC)</th><th>Expires (UTC)</th><th><span class="unseen">Action</span></th></tr></thead>
        <tbody>
          @for(TokenOffice.Listing token : page.tokens())
            <tr>
              <td>${token.name()} @if(token.expired())<span class="badge plain">Expired</span>@endif<small>${token.id().toString()}</small></td>
              <td>${Words.label(token.role())} in ${token.group() == null ? "all groups" : token.group()}</td>
              <td class="muted" data-label="Made">@template.site.time(token.created())</td>
              <td class="muted" data-label="Last used">@if(token.lastUsed() == null)Not recorded@else@template.site.time(token.lastUsed())@endif</td>
              <td class="muted" data-label="Expires">@if(token.expires() == null)Never@else@template.site.time(token.expires())@endif</td>
              <td class="number">@template.admin.action(frame, "/tokens/revoke", "id", token.id().toString(), "Revoke")</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </section>
  @endif
  <form class="card padded stack narrow" method="post" action="/tokens" data-secret>
    <h2>Issue a token</h2>
    @template.site.csrf(frame)
    <label>Who or what will use it<input name="name" value="${entered.get("name")}" required></label>
    @template.admin.role(frame, entered)
    <label>Expires at the start of this day, in UTC (empty: never)<input name="expires" type="date" value="${entered.get("expires")}"></label>
    <div class="actions"><button class="primary">Issue</button></div>
  </form>
`)
