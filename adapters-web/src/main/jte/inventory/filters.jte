@import dev.reflag.web.pages.site.Link
@param Link here
@param boolean mistaken = false
<form class="card padded stack" action="/dependencies" role="search" aria-label="Dependencies">
  @template.site.carry(here.without("q", "group", "ecosystem", "malware", "name", "version", "project", "ref", "source", "license", "advisory", "archived"))
  <div class="fields">
    <label class="wide">Package<input id="search" type="search" name="q" placeholder="Part of a name, name@version, or a purl" value="${here.get("q")}" spellcheck="false"></label>
    <label>Ecosystem<input name="ecosystem" value="${here.get("ecosystem")}" list="ecosystems" placeholder="Any"></label>
    @template.site.ecosystems()
    <label>Malware
      <select name="malware">
        @template.site.option(here.get("malware"), "", "Flagged or not")
        @template.site.option(here.get("malware"), "true", "Flagged")
        @template.site.option(here.get("malware"), "false", "Not flagged")
      </select>
    </label>
    <button class="primary">Search</button>
    @if(!here.without("group", "view", "sort", "cursor", "find").names().isEmpty())
      <a class="button" href="${Link.to("/dependencies").with("group", here.get("group"))}">Clear</a>
    @endif
  </div>
  <details open="${mistaken || here.hasAny("name", "version", "project", "ref", "source", "license", "advisory", "archived")}">
    <summary>More filters</summary>
    <div class="fields grid">
      @template.site.field(here, "name", "Exact name")
      @template.site.field(here, "version", "Version")
      @template.site.field(here, "license", "Licence")
      @template.site.field(here, "advisory", "Advisory")
      @template.site.field(here, "group", "Group")
      @template.site.field(here, "project", "Project")
      @template.site.field(here, "ref", "Ref")
      @template.site.field(here, "source", "Source")
      <label>Archived projects
        <select name="archived">
          @template.site.option(here.get("archived"), "", "Included")
          @template.site.option(here.get("archived"), "false", "Left out")
          @template.site.option(here.get("archived"), "true", "Only those")
        </select>
      </label>
    </div>
  </details>
</form>
