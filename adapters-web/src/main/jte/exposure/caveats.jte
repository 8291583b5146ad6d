@import dev.reflag.application.exposure.Doubts
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Doubts.Caveats caveats
@param Link exposures
@param boolean open
@template.exposure.doubts(caveats.doubts(), open)
@if(caveats.excepted() > 0)
  <p class="notice plain"><strong>${Words.count(caveats.excepted(), "match is", "matches are")} excepted</strong> and not counted here. <a href="${exposures.with("excepted", true)}">Show with the excepted</a></p>
@endif
