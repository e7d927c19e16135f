// Type, colour and measures. Sizes of type are in em, so that `fit` can shrink a whole piece.

#let job = json("job.json")
#let mono = job.mono

#let sans = ("Open Sans", "Libertinus Serif", "DejaVu Sans Mono")
#let serif = ("Libertinus Serif", "Open Sans", "DejaVu Sans Mono")

#let inked(colour, otherwise: black) = if mono { otherwise } else { rgb(colour) }
#let ink = inked("#1b2433")
#let soft = inked("#525d6e", otherwise: luma(25%))
#let faint = inked("#c9ced6", otherwise: luma(65%))
#let navy = inked("#173a63")
#let rust = inked("#b0481c")
#let veil = inked("#a61e8c")
#let wash = inked("#f0f3f7", otherwise: none)
#let hairline = 0.4pt + faint

#let paper = (width: job.paper.width * 1mm, height: job.paper.height * 1mm)
#let margin = (x: 17mm, top: 21mm, bottom: 19mm)
#let room = (width: paper.width - 2 * margin.x, height: paper.height - margin.top - margin.bottom)

// Small already, so it shrinks half as fast as the rest.
#let fact-size = 0.38em + 3.8pt

#let small(body, size: 0.78em, ..more) = text(font: sans, size: size, ..more, body)
#let strap(body, fill: rust, size: 0.76em) = small(body, size: size, weight: "bold", fill: fill)

// Shrinks type until the body is no taller than `height`. Past `least` it gives `otherwise`, or
// else runs on at full size.
#let fit(
  body,
  height,
  width: room.width,
  least: 0.4,
  wrap: body => body,
  otherwise: none,
) = context {
  let size = 1.0
  while size >= least {
    let trial = block(width: width, breakable: false, text(size: size * 1em, body))
    let needed = measure(trial).height
    if needed <= height { return wrap(trial) }
    size = calc.min(size - 0.02, size * calc.sqrt(calc.max(height, 0pt) / needed))
  }
  if otherwise == none { body } else { otherwise }
}

// A long handout is set in runs (see binding.py and splicing.py). `job.away` has the anchors of the other runs.
#let target(name) = if name in job.away { "subsector-link:" + name } else { label(name) }
#let page-of(location) = job.before + location.page()

#let hexagon(width, ..style) = {
  let height = width * calc.sqrt(3) / 2
  let corners = ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1))
  polygon(..style, ..corners.map(((x, y)) => (x * width, y * height)))
}

#let stamp = if job.stamp != "" {
  box(
    stroke: 0.7pt + veil,
    fill: white,
    radius: 2pt,
    inset: (x: 5pt, y: 3pt),
    strap(job.stamp, fill: veil, size: 7pt),
  )
}
