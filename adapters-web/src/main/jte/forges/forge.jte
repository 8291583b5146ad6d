@import dev.reflag.application.forges.ForgeDesk
@import dev.reflag.domain.forge.Reading
@import dev.reflag.web.http.Json
@import dev.reflag.web.pages.forges.ForgePage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param ForgePage page
!{ForgeDesk.Listing forge = page.forge(); String id = forge.id().toString();}
@template.site.layout(frame = frame, section = "Forges", title = forge.url(), content = @`
  <div class="heading">
    <div>
      <h1>${forge.url()}</h1>
      <p>
        @template.forges.standing(forge)
        ${forge.root() == null ? "All that the token lists" : forge.root()}${forge.group() == null ? "" : ", below " + forge.group()}.
        @if(forge.listedAt() != null)Listed at @template.site.time(forge.listedAt()) UTC.@endif
      </p>
    </div>
    <form method="post" action="/forge/sync">@template.site.csrf(frame)<button name="id" value="${id}">Sync now</button></form>
  </div>
  @template.site.refusal(page.error())
  @if(forge.error() != null)
    <p class="notice bad"><strong>The last poll failed, and changed nothing:</strong> ${forge.error()}</p>
  @endif
  @template.site.tiles(ForgePage.tiles(forge.repositories()))
  <section class="card">
    <header>
      <h2>${page.state() == null ? "Repositories" : Words.label(page.state())}</h2>
      <nav class="actions" aria-label="State">
        <a href="${ForgePage.link(forge.id())}">All</a>
        @for(Reading.State state : Reading.State.values())
          <a href="${ForgePage.link(forge.id()).with("state", Json.label(state))}">${Words.label(state)}</a>
        @endfor
      </nav>
    </header>
    <div class="scroll">
      <table class="stacked">
        <thead><tr><th>State</th><th>Project</th><th>Read (UTC)</th></tr></thead>
        <tbody>
          @for(ForgeDesk.Entry entry : page.repositories().items())
            <tr>
              <td><span class="badge ${entry.state() == Reading.State.READ ? "plain" : "doubt"}">${Words.label(entry.state())}</span></td>
              <td><a href="${Link.project(entry.project())}">${entry.project()}</a>@if(entry.reason() != null)<small>${entry.reason()}</small>@endif</td>
              <td class="muted" data-label="Read">@if(entry.readAt() == null)Never@else@template.site.time(entry.readAt())@endif</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.site.pager(page.paging(), Words.count(page.repositories().total(), "repository", "repositories"))
  </section>
  <form class="card padded stack narrow" method="post" action="/forge/secrets">
    <h2>Secrets</h2>
    @template.site.csrf(frame)
    @if(forge.appId() == null)
      <label>New token<input name="token" type="password" autocomplete="off"></label>
    @else
      <label>New private key<textarea name="token" rows="4" autocomplete="off" spellcheck="false"></textarea></label>
    @endif
    <label>New secret for its hooks<input name="hook_secret" type="password" autocomplete="off"></label>
    <p class="muted">Hooks go to <code>/api/v1/forges/${id}/hook</code>${forge.hooks() ? "" : ", and are refused until they have a secret"}. An empty field changes nothing.</p>
    <div class="actions"><button name="id" value="${id}">Replace</button></div>
  </form>
  <form class="card padded stack narrow" method="post" action="/forge/remove">
    <h2>Stop following it</h2>
    @template.site.csrf(frame)
    <label class="choice"><input type="checkbox" name="sure" value="true" required>Forget its token. Its projects stay, and are no longer read</label>
    <div class="actions"><button name="id" value="${id}">Remove</button></div>
  </form>
`)
