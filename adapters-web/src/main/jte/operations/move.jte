@import dev.reflag.domain.tree.Group
@import dev.reflag.web.pages.operations.MovePage
@import dev.reflag.web.pages.site.Frame
@param Frame frame
@param MovePage page
@template.site.layout(frame = frame, section = "Move", title = "Move", content = @`
  <div class="heading">
    <div><h1>Move a project or group</h1><p>It takes effect at once, with all dependencies and history.</p></div>
  </div>
  <form class="card padded stack narrow" method="post" action="/move">
    @template.site.refusal(page.error())
    @template.site.csrf(frame)
    <label>Project or group to move<input name="path" value="${page.path()}" list="groups" placeholder="acme/shop/api" required spellcheck="false"></label>
    <label>Group to move it into<input name="to" value="${page.to()}" list="groups" placeholder="acme/platform" required="${!frame.caller().isInstanceAdmin()}" spellcheck="false"></label>
    <datalist id="groups">@for(Group group : page.groups())<option value="${group.path().toString()}"></option>@endfor</datalist>
    @if(page.archives())
      <label class="choice"><input type="checkbox" name="archive" value="true">Move it into the archived group, and so archive it</label>
    @endif
    @if(frame.caller().isInstanceAdmin())
      <label class="choice"><input type="checkbox" name="top" value="true" checked="${page.top()}">Move the group to the top level instead</label>
    @endif
    <p class="muted">
      Tokens and exceptions of the groups that it leaves stop applying, and those of the groups that it enters start to.
      Uploads to a project's former path still reach it.
    </p>
    <div class="actions"><button class="primary">Move</button></div>
  </form>
`)
