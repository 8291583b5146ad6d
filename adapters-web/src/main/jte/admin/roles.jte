@import dev.reflag.application.access.RoleDesk
@import dev.reflag.web.pages.admin.RolesPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param RolesPage page
@template.admin.frame(frame = frame, title = "People", form = page.form(),
    about = "People sign in through your identity provider (REFLAG_OIDC_ISSUER). Their groups there give them roles here, and without one they see nothing.", content = @`
  @if(!page.mappings().isEmpty())
    <section class="card scroll">
      <table class="stacked">
        <thead><tr><th>Group at the provider</th><th>Role</th><th><span class="unseen">Action</span></th></tr></thead>
        <tbody>
          @for(RoleDesk.Listing mapping : page.mappings())
            <tr>
              <td>${mapping.providerGroup()}</td>
              <td>${Words.label(mapping.role())} in ${mapping.group() == null ? "all groups" : mapping.group()}</td>
              <td class="number">@template.admin.action(frame, "/roles/revoke", "id", mapping.id().toString(), "Remove")</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </section>
  @endif
  <form class="card padded stack narrow" method="post" action="/roles">
    <h2>Give a role</h2>
    @template.site.csrf(frame)
    @template.site.field(page.form().entered(), "provider_group", "Group at the provider, exactly as it names it")
    @template.admin.role(frame, page.form().entered())
    <div class="actions"><button class="primary">Give the role</button></div>
  </form>
`)
