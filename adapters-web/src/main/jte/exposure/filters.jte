@import dev.reflag.web.pages.site.Link
@param Link here

<form class="card padded fields grid" action="/exposures">
  @template.site.field(here, "group", "Group")
  @template.site.field(here, "project", "Project")
  @template.site.field(here, "ref", "Ref")
  @template.site.field(here, "advisory", "Advisory")
  <label>State
    <select name="state">
      @template.site.option(here.get("state"), "", "Current and past")
      @template.site.option(here.get("state"), "current", "Current")
      @template.site.option(here.get("state"), "past", "Past")
    </select>
  </label>
  <label>From (UTC)<input name="from" value="${here.get("from")}" placeholder="2018-09-09" spellcheck="false"></label>
  <label>To (UTC)<input name="to" value="${here.get("to")}" placeholder="2018-11-26" spellcheck="false"></label>
  @template.site.either(here, "default_ref", "Branch", "Default branch", "Other refs")
  @template.site.either(here, "dev", "Needed for", "Development only", "Production, or not said")
  @template.site.either(here, "archived", "Project state", "Archived", "Active")
  <label class="choice"><input type="checkbox" name="excepted" value="true" checked="${here.get("excepted").equals("true")}">Include excepted</label>
  <button class="primary">Filter</button>
  @if(!here.without("cursor").names().isEmpty())<a class="button" href="/exposures">Clear</a>@endif
</form>
