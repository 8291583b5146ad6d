@import dev.reflag.web.pages.site.Headline
@import gg.jte.Content
@param Headline headline
@param Content action = null
<section class="notice headline ${headline.tone().css()}">
  <div><h2>${headline.title()}</h2><p>${headline.detail()}</p></div>
  ${action}
</section>
