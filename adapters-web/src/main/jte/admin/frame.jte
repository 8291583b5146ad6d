@import dev.reflag.web.pages.admin.Form
@import dev.reflag.web.pages.site.Frame
@import gg.jte.Content
@import java.util.List
@param Frame frame
@param String title
@param String about
@param Form form = null
@param Content content
!{List<Frame.Section> parts = List.of(new Frame.Section("Owners", "/owners"), new Frame.Section("Webhooks", "/webhooks"),
    new Frame.Section("Tokens", "/tokens"), new Frame.Section("People", "/roles"), new Frame.Section("Audit trail", "/audit"));}
@template.site.layout(frame = frame, section = "Admin", title = title, content = @`
  <nav class="tabs parts" aria-label="Admin">
    @for(Frame.Section part : parts)<a href="${part.path()}" aria-current="${part.label().equals(title) ? "page" : null}">${part.label()}</a>@endfor
  </nav>
  <div class="heading"><div><h1>${title}</h1><p>${about}</p></div></div>
  @if(form != null)
    @template.site.refusal(form.error())
    @if("".equals(form.secret()))
      <p class="notice doubt" role="alert"><strong>This form was sent before.</strong> Its secret was shown then, and cannot be shown again. If you missed it, replace it.</p>
    @elseif(form.secret() != null)
      <p class="notice good" role="status"><strong>Copy the secret now.</strong> It will not be shown again: <code id="secret">${form.secret()}</code></p>
    @endif
  @endif
  ${content}
`)
