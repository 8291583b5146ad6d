@import dev.reflag.application.access.Grant
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@import gg.jte.Content
@param Frame frame
@param String section
@param String title
@param Content content
@param boolean reload = false
@template.site.document(title = title, reload = reload, body = @`
  <a class="skip" href="#content">Skip to the content</a>
  <header class="masthead">
    <div class="bar">
      @template.site.brand()
      <form class="quick-search" action="/dependencies" role="search">
        <input id="quick-search" type="search" name="q" placeholder="Search packages" aria-label="Search packages">
        <kbd aria-hidden="true">/</kbd>
      </form>
      @if(!frame.otherGrants().isEmpty())
        <details class="roles">
          <summary>Change role</summary>
          <ul class="card rows">
            @for(Grant other : frame.otherGrants())<li><a href="${Link.to("/").with("as", other.key())}">${other.words()}</a></li>@endfor
          </ul>
        </details>
      @endif
      <form class="account" method="post" action="/sign-out">
        @template.site.csrf(frame)
        <span>
          ${frame.caller().name()}
          <small>${Words.label(frame.caller().role())} in ${frame.home() == null ? "all groups" : frame.home().toString()}</small>
        </span>
        <button class="small">Sign out</button>
      </form>
    </div>
    <nav class="tabs" aria-label="Main">
      @for(Frame.Section each : frame.sections())
        <a href="${each.path()}" aria-current="${each.label().equals(section) ? "page" : null}">${each.label()}</a>
      @endfor
    </nav>
  </header>
  <main id="content" tabindex="-1">${content}</main>
`)
