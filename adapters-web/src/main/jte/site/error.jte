@import dev.reflag.web.pages.site.ErrorPage
@import dev.reflag.web.pages.site.Frame
@import gg.jte.Content
@param ErrorPage page
@param Frame frame = null
!{Content message = @`
  <section class="card empty">
    <h1>${page.title()}</h1>
    <p role="alert"><strong>${page.detail()}</strong></p>
    <p>${page.advice()}</p>
    <a class="button" href="/">Go to the overview</a>
  </section>
`;}
@if(frame == null)
  @template.site.document(title = page.title(), body = @`<main class="alone">@template.site.brand()${message}</main>`)
@else
  @template.site.layout(frame = frame, section = "", title = page.title(), content = message)
@endif
