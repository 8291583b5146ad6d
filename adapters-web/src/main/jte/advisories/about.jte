@import dev.reflag.web.pages.site.Link
@import dev.reflag.domain.advisory.Advisory
@import dev.reflag.domain.advisory.AffectedPackage
@import dev.reflag.web.pages.advisories.AdvisoryPage
@import dev.reflag.web.pages.site.Words
@param Advisory advisory
!{Advisory.Description description = advisory.description(); int shown = 25;}
<section class="card">
  <header><h2>What it says</h2></header>
  <div class="padded stack">
    @if(!description.details().isBlank())<p class="prose" tabindex="0">${description.details().strip()}</p>@endif
    <dl class="facts">
      <dt>Packages</dt>
      <dd>
        <ul>
          @for(AffectedPackage affected : advisory.affected().stream().limit(shown).toList())
            <li><strong>${affected.id().name()}</strong> <code>${AdvisoryPage.versions(affected)}</code> <span class="muted">${affected.id().type()}</span></li>
          @else
            <li class="muted">none</li>
          @endfor
          @if(advisory.affected().size() > shown)<li><a href="${Link.advisory(advisory.id()).at("/advisory/packages")}">All ${Words.number(advisory.affected().size())} packages</a></li>@endif
        </ul>
      </dd>
      <dt>Source</dt><dd>${advisory.source()}</dd>
      @if(!description.aliases().isEmpty())<dt>Aliases</dt><dd>${String.join(", ", description.aliases())}</dd>@endif
      @if(description.published() != null)<dt>Published</dt><dd>@template.site.time(description.published()) UTC</dd>@endif
      @if(advisory.modified() != null)<dt>Modified</dt><dd>@template.site.time(advisory.modified()) UTC</dd>@endif
      @if(!description.urls().isEmpty())
        <dt>References</dt>
        <dd>
          <ul>
            @for(String url : description.urls())
              <li>@if(AdvisoryPage.isWebAddress(url))<a href="${url}" rel="noreferrer noopener">${url}</a>@else${url}@endif</li>
            @endfor
          </ul>
        </dd>
      @endif
    </dl>
  </div>
</section>
