@import dev.reflag.web.pages.advisories.ExceptionsPage
@import dev.reflag.web.pages.site.Frame
@param Frame frame
@param ExceptionsPage page
@template.site.layout(frame = frame, section = "Advisories", title = "Exceptions", content = @`
  <div class="heading"><div><h1>Exceptions</h1><p>Matches that somebody has decided are not malware, in one place and for a time.</p></div></div>
  <section class="card">
    @if(page.exceptions().isEmpty())
      <div class="empty">
        <h2>No exception has been made in your groups</h2>
        <p>An admin makes one on the page of an <a href="/advisories">advisory</a> that is too wide, or that names a private package.</p>
      </div>
    @else
      @template.advisories.exceptionTable(frame, page.exceptions(), "")
    @endif
  </section>
`)
