@import dev.reflag.web.pages.site.Link
@param Link here

<form class="card padded fields grid many" action="/exposures">
  @template.site.field(here, "group", "Group")
  @template.site.field(here, "project", "Project")
  @template.site.field(here, "ref", "Ref")
  @template.site.field(here, "advisory", "Advisory")
  <label>From (UTC)<input name="from" value="${here.get("from")}" placeholder="YYYY-MM-DD" spellcheck="false"></label>
  <label>To (UTC)<input name="to" value="${here.get("to")}" placeholder="YYYY-MM-DD" spellcheck="false"></label>
  <label>State
    <select name="state">
      @template.site.option(here.get("state"), "", "Any")
      @template.site.option(here.get("state"), "current", "Current")
      @template.site.option(here.get("state"), "past", "Past")
    </select>
  </label>
  @template.site.either(here, "default_ref", "Branch", "Default branch", "Other refs")
  @template.site.either(here, "dev", "Needed for", "Development only", "Production, or not said")
  @template.site.either(here, "archived", "Project state", "Archived", "Active")
  <label class="choice"><input type="checkbox" name="excepted" value="true" checked="${here.get("excepted").equals("true")}">Include excepted</label>
  <div class="actions">
    <button class="primary">Filter</button>
    @if(!here.without("cursor").names().isEmpty())<a class="button" href="/exposures">Clear</a>@endif
  </div>
</form>
