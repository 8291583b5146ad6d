@import dev.reflag.web.pages.advisories.ListPage
@import dev.reflag.web.pages.site.Frame
@param Frame frame
@param ListPage page
@template.site.layout(frame = frame, section = "Paste a list", title = "Paste a list", content = @`
  <div class="heading">
    <div><h1>Paste a list</h1><p>Do we have any of these, or did we ever? Paste a vendor's list as it was published.</p></div>
  </div>
  @template.site.refusal(page.error())
  <form class="card padded stack" method="post" action="/list">
    @template.site.csrf(frame)
    <%-- HTML drops a line break that directly follows the tag, and must not drop the list's own. --%>
    <label>Packages and versions<textarea name="list" rows="${page.report() == null && !page.taken() ? 14 : 5}" required spellcheck="false"
        placeholder="left-echo@0.0.7&#10;@acme/sdk,&quot;0.15.5, 0.15.6&quot;">${"\n" + page.list()}</textarea></label>
    <div class="fields spaced">
      <div class="fields">
        <label>Ecosystem, where a row names none<input name="ecosystem" value="${page.ecosystem()}" list="ecosystems" placeholder="npm"></label>
        @template.site.ecosystems()
        <button class="primary">Check the list</button>
      </div>
      @if(frame.caller().isInstanceAdmin() && (page.report() != null || page.error() != null))
        <div class="fields">
          <label>Name<input name="name" value="${page.name()}" placeholder="vendor-incident" spellcheck="false"></label>
          @if(page.taken())
            <label class="choice"><input type="checkbox" name="replace" value="${page.name()}">Replace ${page.name()}</label>
          @endif
          <button name="save" value="true">Save and flag for everyone</button>
        </div>
      @endif
    </div>
  </form>
  @if(page.report() != null)
    @template.site.headline(ListPage.headline(page.report()))
    @template.exposure.doubts(page.report().doubts(), page.report().matches().isEmpty())
    @template.advisories.listReport(page, page.report())
  @endif
`)
