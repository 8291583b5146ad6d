@import dev.reflag.domain.access.Role
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param Link entered
<label>Role
  <select name="role">@for(Role role : Role.values())@template.site.option(entered.get("role"), role.label(), Words.label(role))@endfor</select>
</label>
@template.site.field(entered, "group", "In the group (empty: " + (frame.home() == null ? "all groups" : frame.home()) + ")")
