@import dev.reflag.web.pages.site.*
@param Frame frame
@param FilterMistake page

!{Link here = frame.here(); String title = Words.label(page.form());}
@template.site.layout(frame = frame, section = title, title = title, content = @`
  <div class="heading"><h1>${title}</h1></div>
  <p class="notice bad" role="alert"><strong>Nothing was searched:</strong> ${page.error()}</p>
  @if(page.form() == FilterMistake.Form.DEPENDENCIES)
    @template.inventory.filters(here = here, mistaken = true)
  @elseif(page.form() == FilterMistake.Form.EXPOSURES)
    @template.exposure.filters(here)
  @else
    <form class="card padded fields" action="${here.path()}">
      @template.site.carry(here.without("group"))
      @template.site.field(here, "group", "Group")
      <button class="primary">Filter</button>
    </form>
  @endif
`)
