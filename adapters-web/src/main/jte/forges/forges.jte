@import dev.reflag.application.forges.ForgeDesk
@import dev.reflag.web.pages.forges.ForgePage
@import dev.reflag.web.pages.forges.ForgesPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param ForgesPage page
!{Link entered = page.entered();}
@template.site.layout(frame = frame, section = "Forges", title = "Forges", content = @`
  <div class="heading"><div><h1>Forges</h1><p>Reflag reads every repository of a connected forge, and follows its pushes and moves.</p></div></div>
  @if(!page.forges().isEmpty())
    <section class="card">
      <div class="scroll">
        <table class="stacked">
          <thead><tr><th>State</th><th>Forge</th><th>Repositories</th><th>Listed (UTC)</th></tr></thead>
          <tbody>
            @for(ForgeDesk.Listing forge : page.forges())
              !{ForgeDesk.Counts counts = forge.repositories();}
              <tr>
                <td>@template.forges.standing(forge)</td>
                <td><a href="${ForgePage.link(forge.id())}">${forge.url()}</a><small>${forge.root() == null ? "all that the token lists" : forge.root()}</small></td>
                <td>
                  ${Words.number(counts.read())} of ${Words.number(counts.total())} read
                  <small>${Words.number(counts.noLockFile())} without a lock file, ${Words.number(counts.unreadable())} unreadable, ${Words.number(counts.waiting())} waiting</small>
                </td>
                <td class="muted" data-label="Listed">@if(forge.listedAt() == null)Never@else@template.site.time(forge.listedAt())@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  <form class="card padded stack narrow" method="post" action="/forges">
    <h2>Connect a forge</h2>
    @template.site.refusal(page.error())
    @template.site.csrf(frame)
    <label>Kind
      <select name="kind">
        @template.site.option(entered.get("kind"), "gitlab", "GitLab")
        @template.site.option(entered.get("kind"), "github", "GitHub")
        @template.site.option(entered.get("kind"), "gitea", "Gitea")
      </select>
    </label>
    <label>Address<input name="url" value="${entered.get("url")}" placeholder="https://gitlab.com" required spellcheck="false"></label>
    <label>Token, which need only read<input name="token" type="password" autocomplete="off"></label>
    @template.site.field(entered, "root", "Group or organisation there (empty: all that the token lists)")
    @template.site.field(entered, "group", "Group to put its paths below (optional)")
    <label>Secret for its hooks (optional, 16 characters or more)<input name="hook_secret" type="password" autocomplete="off"></label>
    <details open="${entered.hasAny("app_id")}">
      <summary>As a GitHub App, in place of a token</summary>
      <div class="stack">
        @template.site.field(entered, "app_id", "App id")
        <label>Private key<textarea name="key" rows="4" autocomplete="off" spellcheck="false"></textarea></label>
      </div>
    </details>
    <label class="choice"><input type="checkbox" name="allow_private" value="true" checked="${entered.hasAny("allow_private")}">It is on a private network</label>
    <p class="muted">Projects at its paths are adopted. From then on they are moved, archived and deleted as their repositories are.</p>
    <div class="actions"><button class="primary">Connect</button></div>
  </form>
`)
