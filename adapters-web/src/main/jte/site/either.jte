@import dev.reflag.web.pages.site.Link
@param Link here
@param String name
@param String label
@param String yes
@param String no

<label>${label}
  <select name="${name}">
    @template.site.option(here.get(name), "", "Any")
    @template.site.option(here.get(name), "true", yes)
    @template.site.option(here.get(name), "false", no)
  </select>
</label>
