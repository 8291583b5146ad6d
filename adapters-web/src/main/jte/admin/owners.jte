@import dev.reflag.application.webhooks.Owners
@import dev.reflag.web.pages.admin.OwnersPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@param Frame frame
@param OwnersPage page
!{Link entered = page.form().entered();}
@template.admin.frame(frame = frame, title = "Owners", form = page.form(),
    about = "A project's owner is the nearest contact above it. Each owner gets one mail for each incident that reaches their projects.", content = @`
  @if(page.owners().stream().anyMatch(owner -> !owner.mailed()))
    <p class="notice doubt"><strong>No mail is sent yet.</strong> It starts within a minute of a node starting with <code>REFLAG_SMTP_URL</code>.</p>
  @endif
  @if(!page.owners().isEmpty())
    <section class="card scroll">
      <table class="stacked">
        <thead><tr><th>Group or project</th><th>Contact</th><th><span class="unseen">Action</span></th></tr></thead>
        <tbody>
          @for(Owners.Listing owner : page.owners())
            <tr>
              <td>${owner.path()} @if(owner.inherited())<span class="badge plain">Inherited</span>@endif</td>
              <td>${owner.email()} @if(owner.undelivered())<span class="badge bad">Mail is not getting through</span>@endif <small>${owner.name()}</small></td>
              <td class="number">@if(!owner.inherited())@template.admin.action(frame, "/owners/remove", "path", owner.path(), "Remove")@endif</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </section>
  @endif
  <form class="card padded stack narrow" method="post" action="/owners">
    <h2>Set a contact</h2>
    @template.site.csrf(frame)
    @template.site.field(entered, "path", "Group or project")
    <label>E-mail address<input name="email" type="email" value="${entered.get("email")}" required></label>
    @template.site.field(entered, "name", "Name (optional)")
    <div class="actions"><button class="primary">Set</button></div>
  </form>
`)
