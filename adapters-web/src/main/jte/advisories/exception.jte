@import dev.reflag.web.pages.advisories.ExceptionForm
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@param Frame frame
@param ExceptionForm page
@template.site.layout(frame = frame, section = "Advisories", title = "Make an exception", content = @`
  <div class="heading">
    <div>
      <h1>Make an exception</h1>
      <p>Until it expires, what it covers is not flagged by <a href="${Link.advisory(page.advisory())}">${page.advisory()}</a> and does not fail a check.</p>
    </div>
  </div>
  <form class="card padded stack narrow" method="post" action="/exception">
    @template.site.refusal(page.error())
    @template.site.csrf(frame)
    <p class="notice plain">An exception says that this is <strong>no malware</strong>: it hides the exposure, and lets CI pass. To record that secrets were rotated, <a href="${Link.incident(page.advisory())}">respond in the incident</a>.</p>
    <input type="hidden" name="advisory" value="${page.advisory()}">
    <label>Project or group<input name="path" value="${page.path()}" placeholder="acme/shop" required spellcheck="false"></label>
    <div>
      <div class="fields">
        <label>Ecosystem<input name="ecosystem" value="${page.ecosystem()}" list="ecosystems"></label>
        <label class="wide">Package<input name="name" value="${page.name()}" spellcheck="false"></label>
        <label>Version<input name="version" value="${page.version()}" spellcheck="false"></label>
      </div>
      <small>Without a version it covers all versions; with <code>@scope/*</code>, a whole scope; without a package, all that the advisory names.</small>
      @template.site.ecosystems()
    </div>
    <div class="fields">
      <label class="wide">Reason<input name="reason" value="${page.reason()}" maxlength="2000" required></label>
      <label>Expires at 00:00 UTC on<input type="date" name="expires" value="${page.expires()}" required></label>
    </div>
    <div class="actions">
      <button class="primary">Make the exception</button>
      <a class="button" href="${Link.advisory(page.advisory())}">Cancel</a>
    </div>
  </form>
`)
