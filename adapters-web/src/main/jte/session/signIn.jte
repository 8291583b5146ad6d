@import dev.reflag.web.pages.session.SignInPage
@param SignInPage page
@template.site.document(title = "Sign in", body = @`
  <main class="alone">
    @template.site.brand()
    <form class="card padded stack" method="post" action="/sign-in">
      <h1>Sign in</h1>
      @if(page.error() != null)<p class="notice bad" role="alert">${page.error()}</p>@endif
      <input type="hidden" name="csrf" value="${page.csrf()}">
      <input type="hidden" name="next" value="${page.next()}">
      @if(page.provider() != null)
        <a class="button primary centred" id="provider" href="${page.provider()}">Sign in with your organisation's account</a>
        <p class="muted centred">or</p>
      @endif
      <label>Token<input type="password" name="token" autocomplete="current-password" required autofocus="${page.provider() == null}"></label>
      <button class="${page.provider() == null ? "primary" : null}">Sign in</button>
    </form>
    <p class="muted">
      An admin issues tokens with <code>reflag token</code>. The first one is <code>REFLAG_ADMIN_TOKEN</code>, or is
      written to the data folder when the service first starts.
    </p>
  </main>
`)
